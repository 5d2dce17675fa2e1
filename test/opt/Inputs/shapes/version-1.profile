{"format":"jaot-profile","version":1,"methods":[
{"name":"Main.measure(LMain$Shape;)I","shape":"2ad6f755","calls":100000,"branches":[],
 "virtual":[{"at":1,"calls":100000,"classes":{"Main$Rare":1000,"Main$Common":99000}}]}
]}
